import './league.css';
import './weekly.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { StorageWarning } from '../storage/warning.tsx';
import { Heading } from '../ui/heading.tsx';
import { Example } from './example.tsx';
import { Intake } from './intake.tsx';
import { store } from './kept.ts';
import type { Upload } from './read.ts';
import { Results } from './results.tsx';
import { Schedule } from './schedule.tsx';
import { SettingsFile } from './settings-file.tsx';

/** The files outlast a visit to another route, though not the tab. */
let opened: Upload | undefined;

export function League(): JSX.Element {
  const [source, setSource] = useState(opened);
  const open = (files: readonly File[]): void =>
    setSource((opened = { id: (opened?.id ?? 0) + 1, files }));
  const panels = (
    <>
      <SettingsFile source={source} />
      <Schedule />
    </>
  );
  return (
    <div class="stack league">
      <Heading
        title="League"
        detail="From the spreadsheet that you already keep to the weekly sheet."
      />
      <StorageWarning store={store} />
      <Intake hasSheets={source !== undefined} onFiles={open} />
      {source ? (
        <Results key={source.id} source={source}>
          {panels}
        </Results>
      ) : (
        <div class="panes results">
          <div class="stack">{panels}</div>
          <Example />
        </div>
      )}
    </div>
  );
}
