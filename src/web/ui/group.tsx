import type { ReactNode } from "react";

/** A titled card of rows. */
export function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="stack tight">
      <h2 className="label">{title}</h2>
      <div className="card rows">{children}</div>
    </section>
  );
}
