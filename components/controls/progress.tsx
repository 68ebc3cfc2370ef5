export function percent(fraction: number): string {
  return `${Math.floor(fraction * 100)}%`;
}

export function Progress({ label, fraction }: { label: string; fraction: number }) {
  return (
    <span className="row">
      <progress aria-label={label} value={fraction} />
      <span className="muted">{percent(fraction)}</span>
    </span>
  );
}
