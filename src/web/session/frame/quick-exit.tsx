import { LogOut } from "lucide-react";

const SOMEWHERE_ORDINARY = "https://www.wikipedia.org/";

function leave() {
  // The next page may be slow to come, and this one must be gone at once.
  document.documentElement.hidden = true;
  window.addEventListener("pageshow", () => location.reload(), { once: true });
  location.replace(SOMEWHERE_ORDINARY);
}

export function QuickExit() {
  return (
    <button type="button" className="button small quick-exit" onClick={leave}>
      <LogOut aria-hidden /> Quick exit
    </button>
  );
}
