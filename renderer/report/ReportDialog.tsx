import { Download, Printer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ReportFormat, ReportOptions, StoredBundle, WrittenReport } from '../../engine/api/index.ts';
import { queryClient, useApi } from '../api/queries.ts';
import { Button, Checkbox, Choice, CopyButton, Dialog, Loaded, toast, toastError } from '../components/index.ts';
import { parseFocus } from '../diagnosis/focus.ts';
import { plural } from '../format/numbers.ts';
import { host } from '../host/index.ts';
import { currentLocation } from '../navigation/history.ts';
import { usePreference } from '../state/preference.ts';
import { CONTEXT_LINES, ContextPicker, type Place } from './ContextPicker.tsx';
import { FindingPicker } from './FindingPicker.tsx';
import { MaskedList } from './MaskedList.tsx';
import { Preview } from './Preview.tsx';
import { printReport } from './shadow.ts';
import { Terms } from './Terms.tsx';
import './report.css';

/** A PDF is the HTML report, printed. */
type Format = ReportFormat | 'pdf';

const FORMATS: { id: Format; label: string }[] = [
  { id: 'html', label: 'HTML' },
  { id: 'pdf', label: 'PDF' },
  { id: 'markdown', label: 'Markdown' },
  { id: 'json', label: 'JSON' },
  { id: 'summary', label: 'Summary' },
];

async function save({ fileName, text }: WrittenReport): Promise<void> {
  if (await host.saveText(fileName, text)) toast('The report was saved.');
}

async function savePdf({ fileName, text }: WrittenReport): Promise<void> {
  const name = fileName.replace(/\.html$/, '');
  if (!host.savePdf) printReport(name, text);
  else if (await host.savePdf(`${name}.pdf`, text)) toast('The report was saved.');
}

export function ReportDialog({ bundle, onClose }: { bundle: StoredBundle; onClose: () => void }): ReactNode {
  const [chosen, setChosen] = useState<Format>('html');
  const format = chosen === 'pdf' ? 'html' : chosen;
  const isPrinted = chosen === 'pdf' && !host.savePdf;
  const [hidesIdentifiers, setHidesIdentifiers] = usePreference<boolean>('report.identifiers', false);
  const [picked, setPicked] = useState<string[]>();
  const [added, setAdded] = useState<Place[]>([]);
  const [articleText, setArticleText] = useState(false);
  const [isAdding, setAdding] = useState(false);
  // The report ranks as the screen behind it does.
  const [focus] = useState(() => parseFocus(currentLocation().params.focus ?? '', bundle.collectedAt));
  const cited: ReportOptions = {
    bundle: bundle.id,
    format,
    redact: hidesIdentifiers ? 'identifiers' : 'secrets',
    findings: picked,
    focus,
    articleText,
  };
  const options = { ...cited, context: { lines: CONTEXT_LINES, around: added } };
  const diagnosis = useApi('getDiagnosis', { bundle: bundle.id, focus });
  const report = useApi('getReport', options, { keepPrevious: true });
  const pins = useApi('getAnnotations', { bundle: bundle.id }).data?.pins ?? [];
  const pickedNow = picked ?? report.data?.findings ?? [];
  const groups = [
    ...(diagnosis.data?.findings.filter(({ id }) => pickedNow.includes(id)) ?? []),
    { id: 'pins', title: 'Pinned lines', evidence: pins },
  ].filter(({ evidence }) => evidence.length > 0);
  const withLines = report.data?.context.length ?? 0;
  // Notes, pins and verdicts may change before the dialog next opens.
  useEffect(() => () => queryClient.removeQueries({ queryKey: ['getReport'] }), []);

  // Written afresh, since the preview may still be of the options before the last change.
  const write = (as: ReportFormat): Promise<WrittenReport> => host.call('getReport', { ...options, format: as });
  const footer = (
    <>
      <span className="grow muted small">Masking can miss a secret. Read the report before you send it.</span>
      <CopyButton size="normal" label="Copy summary" text={async () => (await write('summary')).text} />
      <Button
        variant="primary"
        icon={isPrinted ? Printer : Download}
        isDisabled={!report.isSuccess}
        onPress={() =>
          void write(format)
            .then(chosen === 'pdf' ? savePdf : save)
            .catch(toastError)
        }
      >
        {isPrinted ? 'Print to PDF…' : 'Save…'}
      </Button>
    </>
  );
  return (
    <Dialog title="Report" size="full" onClose={onClose} footer={footer}>
      <div className="report">
        <div className="report-options">
          <Loaded query={diagnosis}>
            {({ findings }) => <FindingPicker findings={findings} picked={pickedNow} onChange={setPicked} />}
          </Loaded>
          <section className="stack" aria-label="Surrounding lines">
            <div className="row">
              <h3 className="field-label grow">Surrounding lines</h3>
              <Button size="small" isDisabled={groups.length === 0 && !isAdding} onPress={() => setAdding(!isAdding)}>
                {isAdding ? 'Back to the preview' : 'Choose lines…'}
              </Button>
            </div>
            <p className="muted small">
              {withLines > 0
                ? `Added around ${plural(withLines, 'cited line')}.`
                : 'None. The report contains only the cited lines.'}
            </p>
          </section>
          {Boolean(diagnosis.data?.articles.length) && (
            <section className="stack" aria-label="Articles">
              <h3 className="field-label">Articles</h3>
              <p className="muted small">The report shows their titles and ids. Their text may name other customers.</p>
              <Checkbox isSelected={articleText} onChange={setArticleText}>
                Include the articles’ text
              </Checkbox>
            </section>
          )}
          <section className="stack" aria-label="Redaction">
            <h3 className="field-label">Redaction</h3>
            <p className="muted small">Passwords, tokens and keys are always masked.</p>
            <Checkbox isSelected={hidesIdentifiers} onChange={setHidesIdentifiers}>
              Hide addresses, host names and e-mail addresses
            </Checkbox>
            <Terms />
          </section>
          {report.data && <MaskedList items={report.data.masked} />}
        </div>
        <div className="stack grow">
          {!isAdding && <Choice label="Format" hideLabel options={FORMATS} value={chosen} onChange={setChosen} />}
          <div className="report-preview card" aria-busy={report.isFetching}>
            {isAdding ? (
              <ContextPicker groups={groups} options={cited} added={added} onChange={setAdded} />
            ) : (
              <Loaded query={report}>{(written) => <Preview report={written} />}</Loaded>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
