import { UserPlus } from "lucide-react";

export function Avatar({ name }: { name: string | undefined }) {
  return (
    <span className="avatar" aria-hidden>
      {name ? [...name][0]?.toUpperCase() : <UserPlus />}
    </span>
  );
}
