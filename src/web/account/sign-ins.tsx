import { api } from "../api/client.ts";
import { useAction, useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import { dateAndTimeOf } from "../ui/time.ts";

// In order: Edge also calls itself Chrome, Chrome calls itself Safari, and Android calls itself Linux.
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const DEVICES = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Macintosh: "Mac",
  Linux: "Linux",
};

function deviceName(userAgent: string): string {
  const among = (names: Record<string, string>) =>
    Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1];
  return [among(BROWSERS), among(DEVICES)].filter(Boolean).join(" on ") || "Another program";
}

export function SignIns() {
  const list = useApi("GET /api/app/me/sign-ins", {});
  const end = useAction((signInId: string) =>
    api("POST /api/app/me/sign-ins/{signInId}/end", { params: { signInId } }),
  );
  return (
    <>
      <Loaded query={list}>
        {({ signIns }) =>
          signIns.map(({ id, userAgent, since, isThisOne }) => (
            <div key={id} className="link-row">
              <p className="grow">
                {deviceName(userAgent)}
                <span className="small soft">{isThisOne ? "This device" : `Since ${dateAndTimeOf(since)}`}</span>
              </p>
              {!isThisOne && (
                <Button small isPending={end.isPending} onPress={() => end.mutate(id)}>
                  Sign it out
                </Button>
              )}
            </div>
          ))
        }
      </Loaded>
      <Problem error={end.error} />
    </>
  );
}
