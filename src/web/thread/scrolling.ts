import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Stretch } from "./messages.ts";

const DIVIDER_PX = 80;
const AT_END_PX = 40;
const LOAD_AHEAD_PX = 900;

type Place = "end" | { number: number; fromTop: number };

const shapeOf = (box: Element) => `${box.clientHeight} of ${box.scrollHeight}`;

/**
 * Keeps the reader's place while messages come and go above and below it, which Safari does not do by itself,
 * and asks for more before they reach an edge.
 */
export function useScrolling(stretch: Stretch, onEdge: (edge: "older" | "newer") => void) {
  const scroller = useRef<HTMLDivElement>(null);
  const place = useRef<Place>("end");
  /** The place is a message that has not arrived yet. */
  const isTravelling = useRef(false);
  const placedAt = useRef(-1);
  const shape = useRef("");
  const [isAtEnd, setAtEnd] = useState(true);
  const hasNewest = stretch.window.last === null;

  function restore() {
    const box = scroller.current;
    if (!box) return;
    shape.current = shapeOf(box);
    const at = place.current;
    const anchor = at === "end" ? null : box.querySelector<HTMLElement>(`[data-number="${at.number}"]`);
    if (at === "end" ? !hasNewest : !anchor) return;
    const bottom = box.scrollHeight - box.clientHeight;
    const top = at === "end" || !anchor ? bottom : Math.min(bottom, anchor.offsetTop - at.fromTop);
    if (hasNewest && top === bottom) place.current = "end";
    setAtEnd(place.current === "end");
    // Setting it needlessly would stop a flick in mid-glide.
    if (Math.abs(box.scrollTop - top) > 1) {
      box.scrollTop = top;
      placedAt.current = box.scrollTop;
    }
    if (isTravelling.current) anchor?.focus({ preventScroll: true });
    isTravelling.current = false;
  }

  function onScroll() {
    const box = scroller.current;
    if (!box || isTravelling.current) return;
    // A change of size scrolls the box too, and is not the reader leaving the end.
    if (place.current === "end" && shape.current !== shapeOf(box)) restore();
    const below = box.scrollHeight - box.scrollTop - box.clientHeight;
    if (box.scrollTop !== placedAt.current) {
      placedAt.current = -1;
      const rows = [...box.querySelectorAll<HTMLElement>("[data-number]")];
      const anchor = rows.find((row) => row.offsetTop + row.offsetHeight > box.scrollTop);
      place.current =
        !anchor || (hasNewest && below < AT_END_PX)
          ? "end"
          : { number: Number(anchor.dataset.number), fromTop: anchor.offsetTop - box.scrollTop };
    }
    setAtEnd(hasNewest && below < AT_END_PX);
    if (box.scrollTop < LOAD_AHEAD_PX && (stretch.messages[0]?.number ?? 1) > 1) onEdge("older");
    else if (below < LOAD_AHEAD_PX && !hasNewest) onEdge("newer");
  }

  function goTo(number: number | "end") {
    place.current = number === "end" ? "end" : { number, fromTop: (scroller.current?.clientHeight ?? 0) / 3 };
    isTravelling.current = true;
    restore();
  }

  /** Opens on this message, unless the reader has already gone somewhere. */
  function startAt(number: number) {
    if (place.current !== "end") return;
    place.current = { number, fromTop: DIVIDER_PX };
    restore();
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new stretch is the only thing that moves messages
  useLayoutEffect(restore, [stretch]);

  const onResize = useEffectEvent(restore);
  useEffect(() => {
    const observer = new ResizeObserver(() => onResize());
    for (const element of [scroller.current, scroller.current?.firstElementChild])
      if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return { scroller, onScroll, goTo, startAt, isAtEnd };
}
