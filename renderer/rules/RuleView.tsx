import { Package, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Switch } from 'react-aria-components';
import type { RuleDetail } from '../../engine/api/index.ts';
import { useApi, useApiMutation } from '../api/queries.ts';
import {
  Badge,
  Button,
  Callout,
  CodeBlock,
  CopyButton,
  LabCuresNote,
  Section,
  Select,
  SeverityBadge,
  toastError,
} from '../components/index.ts';
import { setParams } from '../navigation/history.ts';
import { deleteRule } from './actions.tsx';
import { Explanation } from './Explanation.tsx';
import { Steps } from './parts.tsx';
import { openEditor } from './RuleEditor.tsx';

const NO_BUNDLE = 'none';

function Examples({ title, examples }: { title: string } & Pick<RuleDetail, 'examples'>): ReactNode {
  return (
    <Section title={title}>
      {examples.map(({ file, text }, index) => (
        <CodeBlock key={index}>
          {file && <span className="muted">{`${file}\n`}</span>}
          {text.trimEnd()}
        </CodeBlock>
      ))}
    </Section>
  );
}

function ExplainIn({ rule, bundle }: { rule: string; bundle: string | undefined }): ReactNode {
  const bundles = useApi('listBundles', {}).data ?? [];
  if (bundles.length === 0) return null;
  const chosen = bundles.find(({ id }) => id === bundle)?.id;
  const options = bundles.map(({ id, name, caseId }) => ({ id, label: caseId ? `${name} · Case ${caseId}` : name }));
  return (
    <Section title="Why it fires, or does not">
      <Select
        label="Bundle to explain it in"
        hideLabel
        className="rules-bundle"
        options={[{ id: NO_BUNDLE, label: 'Choose a bundle…' }, ...options]}
        value={chosen ?? NO_BUNDLE}
        onChange={(id) => setParams({ bundle: id === NO_BUNDLE ? undefined : id }, { replace: true })}
      />
      {chosen && <Explanation rule={rule} bundle={chosen} />}
    </Section>
  );
}

export function RuleView({ rule, bundle }: { rule: RuleDetail; bundle: string | undefined }): ReactNode {
  const { id, yaml } = rule;
  const enable = useApiMutation('enableRule');
  return (
    <div className="page">
      <header className="stack">
        <h2 className="title">{rule.title}</h2>
        <div className="row wrap">
          <SeverityBadge severity={rule.severity} />
          {rule.pack ? <Badge icon={Package}>From the pack {rule.pack}</Badge> : <Badge>Built in</Badge>}
          <code className="muted prose">{id}</code>
        </div>
        <div className="row wrap">
          <Switch
            className="rules-switch row"
            isSelected={rule.enabled}
            onChange={(enabled) => enable.mutate({ rule: id, enabled })}
          >
            <span className="rules-switch-track" />
            Use this rule
          </Switch>
          {yaml !== null && <CopyButton label="Copy as YAML" text={yaml} />}
          {rule.editable && yaml !== null && (
            <>
              <Button size="small" icon={Pencil} onPress={() => openEditor({ yaml, bundle, replaces: id })}>
                Edit
              </Button>
              <Button size="small" icon={Trash2} onPress={() => void deleteRule(id).catch(toastError)}>
                Delete
              </Button>
            </>
          )}
        </div>
        {!rule.enabled && (
          <Callout>This rule is disabled. Stored bundles keep its findings until they are reanalysed.</Callout>
        )}
      </header>
      <Section title="Cause">
        <p className="prose">{rule.cause}</p>
      </Section>
      <ExplainIn rule={id} bundle={bundle} />
      <Section title="Steps">
        {rule.curedInLab && <LabCuresNote cures={rule.curedInLab} />}
        {rule.steps.length > 0 ? (
          <Steps steps={rule.steps} />
        ) : (
          <p className="muted">They depend on what the rule finds, and are shown with each finding.</p>
        )}
      </Section>
      <Examples title="Examples that it matches" examples={rule.examples.filter(({ matches }) => matches)} />
      <Examples title="Similar examples that it ignores" examples={rule.examples.filter(({ matches }) => !matches)} />
      {(rule.source !== '' || rule.references.length > 0) && (
        <Section title="Source">
          {rule.source && <p className="prose">{rule.source}</p>}
          {rule.references.map(({ title, url }) => (
            <p key={title + url} className="prose">
              {title} <span className="muted small">{url}</span>
            </p>
          ))}
        </Section>
      )}
    </div>
  );
}
