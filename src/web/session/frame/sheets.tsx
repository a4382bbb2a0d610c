import { type ComponentProps, type ReactNode, useState } from "react";
import { refresh } from "../../api/queries.ts";
import { PrivateNotice } from "../../ui/audience.tsx";
import { Button } from "../../ui/button.tsx";
import { ConfirmSheet, Sheet } from "../../ui/sheet.tsx";
import { useMove, useSession } from "../current.ts";
import { MissedMove } from "./missed-move.tsx";
import { QuickExit } from "./quick-exit.tsx";

// A sheet puts the page behind it out of reach, so each brings its own quick exit.

export function Drawer({ children, ...sheet }: ComponentProps<typeof Sheet>) {
  const { partner } = useSession();
  return (
    <Sheet {...sheet}>
      {sheet.isPrivate && <PrivateNotice partner={partner} />}
      <MissedMove />
      {children}
      <QuickExit />
    </Sheet>
  );
}

export interface Closable {
  onClose: () => void;
}

interface ConfirmProps extends Closable {
  title: string;
  confirm: string;
  act: () => Promise<unknown>;
  children: ReactNode;
}

export function Confirm({ act, children, ...sheet }: ConfirmProps) {
  const action = useMove(() => act().then(refresh).then(sheet.onClose));
  return (
    <ConfirmSheet {...sheet} action={action}>
      {children}
      <MissedMove />
      <QuickExit />
    </ConfirmSheet>
  );
}

interface SheetButtonProps extends ComponentProps<typeof Button> {
  sheet: (close: () => void) => ReactNode;
}

export function SheetButton({ sheet, ...button }: SheetButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {isOpen && sheet(() => setOpen(false))}
    </>
  );
}
