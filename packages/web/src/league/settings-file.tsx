// The league's name, and the file that `lab bowling league --settings` reads too.
import { parseSettings } from '@lab/bowling/league';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useStore } from '../storage/store.ts';
import { AskFirst, Question } from '../ui/ask-first.tsx';
import { DownloadButton } from './download-button.tsx';
import { EMPTY, keptOf, settingsOf, store } from './kept.ts';
import type { Upload } from './read.ts';

const MOST_BYTES = 1e6;

export function SettingsFile({ source }: { source: Upload | undefined }): JSX.Element {
  const [kept, keep] = useStore(store);
  const [news, setNews] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const offered = useRef({ kept, file: '' });
  const settings = settingsOf(kept);
  const isEmpty = JSON.stringify(settings) === JSON.stringify(EMPTY.settings);
  const accept = (): void => {
    store.change(store.value, offered.current.kept);
    setNews(`The settings are now those of ${offered.current.file}.`);
  };
  const load = async (file: File): Promise<void> => {
    try {
      if (file.size > MOST_BYTES) throw new RangeError('It is too large to be a settings file.');
      offered.current = { kept: keptOf(parseSettings(await file.text())), file: file.name };
      if (isEmpty) accept();
      else dialog.current?.showModal();
    } catch (error) {
      setNews(`${file.name} was not loaded. ${(error as Error).message}`);
    }
  };
  return (
    <details class="panel keeping">
      <summary>
        Name and settings <span class="soft small">Kept in this browser, or in a file.</span>
      </summary>
      <div class="stack">
        <label class="field">
          League’s name
          <input
            value={settings.name ?? ''}
            onInput={({ currentTarget: { value } }) =>
              keep({ ...kept, settings: { ...kept.settings, name: value || undefined } })
            }
          />
        </label>
        <div class="row">
          <DownloadButton
            label="Save settings"
            file="league.json"
            job={({ league }) => league.settingsFile(source, { settings, show: kept.show })}
          />
          <button onClick={() => picker.current?.click()}>Load settings</button>
          <AskFirst
            label="Forget settings"
            question="Forget this league’s name, rules, rulings and columns?"
            action={() => {
              keep(EMPTY);
              setNews('');
            }}
          />
        </div>
        {news && (
          <p class="note" role="status">
            {news}
          </p>
        )}
        <Question
          dialog={dialog}
          question="Replace this league’s name, rules, rulings and columns with the file’s?"
          label="Replace them"
          action={accept}
        />
        <input
          ref={picker}
          type="file"
          accept=".json"
          hidden
          onChange={({ currentTarget }) => {
            for (const file of currentTarget.files ?? []) void load(file);
            currentTarget.value = '';
          }}
        />
      </div>
    </details>
  );
}
