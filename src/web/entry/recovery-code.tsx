import { remember } from "../device/memory.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Welcome } from "./welcome.tsx";

/** A code remembered under this key is shown before any other screen, even after a reload, and then forgotten. */
export const RECOVERY_CODE = "recovery-code";

export function RecoveryCode({ code }: { code: string }) {
  return (
    <Welcome
      title="Keep this recovery code"
      lead="If you forget your password, this code lets you back in. It won’t be shown again, so keep it where only you can find it."
    >
      <code className="exact recovery-code">{code}</code>
      <div className="stack tight">
        <CopyButton text={code} label="Copy the code" />
        <Button look="primary" onPress={() => remember(RECOVERY_CODE, undefined)}>
          I’ve kept it
        </Button>
      </div>
    </Welcome>
  );
}
