import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button, IconButton } from "./button.tsx";
import { Problem } from "./states.tsx";

interface Props {
  title: string;
  /** Without it, the sheet stays until one of its own buttons is pressed. */
  onClose?: () => void;
  isPrivate?: boolean;
  children: ReactNode;
}

/** A dialog: a bottom sheet on a phone. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, isPrivate, children }: Props) {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={!!onClose} onOpenChange={() => onClose?.()}>
      <Modal className={isPrivate ? "sheet private" : "sheet"}>
        <Dialog className="stack">
          <div className="row">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            {onClose && <IconButton icon={X} label="Close" onPress={onClose} />}
          </div>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends Props {
  onClose: () => void;
  confirm: string;
  action: { mutate: () => void; isPending: boolean; error: Error | null };
}

/** Asks before something that cannot be undone. */
export function ConfirmSheet({ confirm, action, children, ...sheet }: ConfirmProps) {
  return (
    <Sheet {...sheet}>
      {children}
      <Problem error={action.error} />
      <div className="stack tight">
        <Button look="primary" isPending={action.isPending} onPress={() => action.mutate()}>
          {confirm}
        </Button>
        <Button look="quiet" onPress={sheet.onClose}>
          Cancel
        </Button>
      </div>
    </Sheet>
  );
}
