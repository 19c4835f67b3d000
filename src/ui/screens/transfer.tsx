import { useState } from 'preact/hooks';
import type { Save } from '../../formats/save';
import { today } from '../../store/generated';
import { notify } from '../../store/notices';
import { Button } from '../kit/button';
import { download, pickFile } from '../kit/files';

const transfer = () => import('../../store/transfer');

/** Progress and drafts, out to a file and in from one. An import shows what it would change before it does. */
export function Transfer() {
  const [preview, setPreview] = useState<{ changes: Save; lines: string[] }>();
  const [fault, setFault] = useState('');
  const attempt = (act: () => Promise<void>) => {
    setFault('');
    setPreview(undefined);
    act().catch((error: Error) => setFault(`${error.message}. Nothing was changed.`));
  };
  const exportAll = () =>
    attempt(async () => download(`muscleman-${today()}.json`, await (await transfer()).exportSave()));
  const inspect = (file: File) =>
    attempt(async () => {
      const { previewImport, describeChanges } = await transfer();
      const changes = await previewImport(file);
      setPreview({ changes, lines: describeChanges(changes) });
    });
  const apply = (changes: Save) =>
    attempt(async () => {
      await (await transfer()).applyImport(changes);
      notify('Your save has been imported.');
    });

  return (
    <section class="stack">
      <h3>Your progress</h3>
      <div class="row">
        <Button icon="save" onClick={exportAll}>
          Export
        </Button>
        <Button icon="open" onClick={() => pickFile(inspect)}>
          Import
        </Button>
      </div>
      <div role="status">
        {fault && <p class="fault">{fault}</p>}
        {preview?.lines.length === 0 && <p>That file holds nothing that is not already here.</p>}
        {preview && preview.lines.length > 0 && (
          <div class="stack">
            <p>Importing keeps everything you have solved here, and would change:</p>
            <ul>
              {preview.lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
            <div class="row">
              <Button primary onClick={() => apply(preview.changes)}>
                Import these
              </Button>
              <Button onClick={() => setPreview(undefined)}>Cancel</Button>
            </div>
          </div>
        )}
      </div>
    </section>
  );
}
