import { useEffect, useEffectEvent, useRef } from "react";

const DWELL_MS = 500;

/**
 * Calls `onSeen` once the element has stayed in view in a visible tab, with no dialog over it.
 * Read times end up in front of judges, so fetching or scrolling past must not count.
 */
export function useSeen<Target extends Element>(enabled: boolean, onSeen: () => void) {
  const ref = useRef<Target>(null);
  const seen = useEffectEvent(onSeen);

  useEffect(() => {
    const element = ref.current;
    if (!enabled || !element) return;
    let timer: number | undefined;
    let wasShown = false;

    function look() {
      const shown = !document.hidden && !element?.closest("[inert], [aria-hidden=true]");
      if (shown && wasShown) {
        observer.disconnect();
        clearInterval(timer);
        seen();
      }
      wasShown = shown;
    }

    const observer = new IntersectionObserver(
      (entries) => {
        const entry = entries.at(-1);
        clearInterval(timer);
        wasShown = false;
        // Something taller than the screen can never be mostly in view.
        if (!entry || (entry.intersectionRatio < 0.5 && entry.intersectionRect.height < 100)) return;
        look();
        timer = window.setInterval(look, DWELL_MS);
      },
      { threshold: [0, 0.01, 0.03, 0.1, 0.25, 0.5] },
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [enabled]);

  return ref;
}
