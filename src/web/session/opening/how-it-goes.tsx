import { STAGES } from "../stages.ts";

export function HowItGoes() {
  return (
    <ol className="how-it-goes card plain-list stack tight">
      {STAGES.map(({ title, about }) => (
        <li key={title}>
          <p>
            <strong>{title}.</strong> <span className="soft">{about}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}
