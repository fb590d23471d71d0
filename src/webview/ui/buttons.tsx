import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

const COPIED_MS = 1200;

/** A codicon that media/panel/icons.css names. */
export function Icon({ name }: { readonly name: string }): JSX.Element {
  return <span class={`icon icon-${name}`} aria-hidden="true" />;
}

interface IconButtonProps {
  readonly icon: string;
  readonly label: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  /** The button stays focusable, so that the keyboard's place is not lost. */
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon, label, shortcut, disabled, onClick } = props;
  return (
    <button
      class="icon-button"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={disabled}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

/** Shows a tick for a moment after it is pressed. */
export function CopyButton(props: Omit<IconButtonProps, "icon">): JSX.Element {
  const copied = useSignal(false);
  useEffect(() => {
    if (!copied.value) return undefined;
    const timer = setTimeout(() => (copied.value = false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied.value]);

  const onClick = (): void => {
    props.onClick();
    copied.value = true;
  };
  return <IconButton {...props} icon={copied.value ? "check" : "copy"} onClick={onClick} />;
}
