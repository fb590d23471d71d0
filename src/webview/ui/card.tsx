import type { JSX } from "preact";
import type { Card, Tone } from "../card";
import type { Panel } from "../state/panel";
import { Icon } from "./buttons";
import { Prose } from "./caption";

const ICONS: Record<Tone, string> = {
  right: "pass",
  wrong: "error",
  unsure: "question",
  waiting: "watch",
};

export interface CardProps {
  readonly panel: Panel;
  readonly card: Card;
}

export function CardView({ panel, card }: CardProps): JSX.Element {
  const press = (title: string): void => panel.shown.send({ type: "card-action", title });
  return (
    <section class="card" aria-label="Result">
      <header>
        <h1 title={card.title}>{card.title}</h1>
        {card.verdicts.map(({ label, tone, isChosen }) => (
          <button class={`verdict ${tone}`} aria-pressed={isChosen} onClick={() => press(label)}>
            <Icon name={ICONS[tone]} />
            {label}
          </button>
        ))}
      </header>
      <div class="card-text" role="status" tabIndex={0}>
        <p class="card-summary">{card.summary}</p>
        {card.causes.map(({ title, cause }) => (
          <p class="card-cause">
            <b>{title}.</b> {cause}
          </p>
        ))}
        {card.output && <pre>{card.output}</pre>}
        {card.notes.map((note) => (
          <p class="card-note">
            <Prose text={note} />
          </p>
        ))}
      </div>
      <div class="card-actions">
        {card.actions.map((title, index) => (
          <button class={index === 0 ? "button" : "button secondary"} onClick={() => press(title)}>
            {title}
          </button>
        ))}
      </div>
    </section>
  );
}

/** The right answer and the wrong one, as a heading for their grid. */
export function Numbers({ card }: Pick<CardProps, "card">): JSX.Element {
  return (
    <dl class="numbers">
      {card.numbers?.map(({ label, value, tone }) => (
        <div class={tone}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PartingNote({ panel, card: { parting } }: CardProps): JSX.Element | null {
  if (!parting) return null;
  const { view, sentence, moment } = parting;
  return (
    <div class="parting">
      <p>
        <Prose text={sentence} />
      </p>
      {moment !== undefined && (
        <button class="button secondary" onClick={() => panel.play(view, moment)}>
          Play to There
        </button>
      )}
    </div>
  );
}
