import { Link } from "@tanstack/react-router";
import { ChevronLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { IconButton } from "./button.tsx";
import { OfflineBar } from "./states.tsx";

export interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** The path that the back arrow leads to, or what it does. Without one, the logo shows. */
  back?: string | (() => void);
  actions?: ReactNode;
  /** Under the title, and fixed like it: tabs, or progress. */
  below?: ReactNode;
  /** Fixed at the bottom: a composer, or the next step. */
  footer?: ReactNode;
  isPrivate?: boolean;
  /** The children do their own scrolling, in an element of class `page-body`. */
  bare?: boolean;
  children?: ReactNode;
}

export function Page({ title, subtitle, back, actions, below, footer, isPrivate, bare, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A screen reader announces the new screen by its heading. The tab’s title stays "Halfway": history must not name anyone.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <div className={isPrivate ? "page private" : "page"}>
      <header className="page-header">
        <div className="page-bar">
          {typeof back === "function" ? (
            <IconButton icon={ChevronLeft} label="Back" onPress={back} />
          ) : back ? (
            <Link to={back} className="button icon" aria-label="Back" activeOptions={{ exact: true }}>
              <ChevronLeft aria-hidden />
            </Link>
          ) : (
            <img className="logo" src="/icon.svg" alt="" width={30} height={30} />
          )}
          <div className="grow">
            <h1 ref={heading} tabIndex={-1}>
              <bdi>{title}</bdi>
            </h1>
            {subtitle && <p className="small soft">{subtitle}</p>}
          </div>
          {actions}
        </div>
        {below}
        <OfflineBar />
      </header>
      <main className="page-main">
        {bare ? (
          children
        ) : (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
          <div className="page-body stack" tabIndex={0}>
            {children}
          </div>
        )}
        {footer && <div className="page-footer stack tight">{footer}</div>}
      </main>
    </div>
  );
}
