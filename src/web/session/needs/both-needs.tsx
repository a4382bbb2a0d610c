import { Words } from "../../ui/words.tsx";
import { useSession } from "../current.ts";

export function NeedsList({ title, needs }: { title: string; needs: string[] }) {
  return (
    <section className="card shared needs stack tight">
      <h3>{title}</h3>
      {needs.length === 0 ? (
        <p className="soft">None shared.</p>
      ) : (
        <ul className="plain-list stack tight">
          {[...new Set(needs)].map((need) => (
            <li key={need}>
              <Words>{need}</Words>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function BothNeeds() {
  const { view, name } = useSession();
  const { mine, partner } = view.needs;
  if (!partner) return null;
  return (
    <div className="side-by-side">
      <NeedsList title="Your needs" needs={mine} />
      <NeedsList title={`${name}’s needs`} needs={partner} />
    </div>
  );
}
