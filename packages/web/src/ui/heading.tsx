import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly title: string;
  readonly detail?: string | false;
  /** The route's own buttons. */
  readonly children?: ComponentChildren;
}

export function Heading({ title, detail, children }: Props): JSX.Element {
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        {detail && <p class={children ? 'soft small' : 'soft'}>{detail}</p>}
      </div>
      {children}
    </div>
  );
}
