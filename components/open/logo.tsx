export function Logo() {
  // biome-ignore lint/performance/noImgElement: a static export has no image optimiser
  return <img className="logo" src="./icon.svg" alt="" />;
}
