import type { ReactNode } from "react";

/** Runs an action on submit, and not again while it is pending. */
export function Form({
  action,
  children,
}: {
  action: { mutate: () => void; isPending: boolean };
  children: ReactNode;
}) {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!action.isPending) action.mutate();
      }}
    >
      {children}
    </form>
  );
}
