import type { JSX } from 'preact';
import { AskFirst } from '../ui/ask-first.tsx';
import { download } from '../ui/download.ts';
import { useStore, type Store, type Trouble } from './store.ts';

const UNTOUCHED = 'It is left as it is. You can go on, but nothing new is kept.';
const WORDS: Readonly<Record<Trouble, string>> = {
  damaged: `What this browser had kept here is damaged. ${UNTOUCHED}`,
  newer: `What this browser had kept here is from a newer version of this page. ${UNTOUCHED}`,
  unsaved:
    "This browser's storage is full or turned off. You can go on, but what you do now is lost when you reload or close this tab.",
  apart:
    'Another tab has kept a different game, so what you do here is not kept. Reload to go on with that one.',
  overtaken:
    'Another tab had just changed this, so your last action was not taken. Look, and try again.',
};

export function StorageWarning<Value>({ store }: { store: Store<Value> }): JSX.Element | null {
  useStore(store);
  const { key, text, trouble } = store;
  if (!trouble) return null;
  return (
    <div class="note warning pinned" role="alert">
      <p>{WORDS[trouble]}</p>
      {(trouble === 'damaged' || trouble === 'newer') && (
        <div class="row">
          <button onClick={() => download(`${key}.json`, text ?? '')}>Download it</button>
          <AskFirst
            label="Discard it"
            question="Discard what could not be read? It cannot be brought back."
            action={() => store.overwrite()}
          />
        </div>
      )}
    </div>
  );
}
