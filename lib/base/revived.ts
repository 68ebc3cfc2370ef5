/** An instance whose fields are plain data, from the copy that another thread was sent. A copy has no methods. */
export function revived<Instance extends object>(kind: { prototype: Instance }, copy: Instance): Instance {
  return Object.assign(Object.create(kind.prototype), copy);
}
