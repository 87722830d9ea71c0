import { BookOpenCheck, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Evidence } from '../../engine/api/index.ts';
import { Button, IconButton, Section, toastError } from '../components/index.ts';
import type { Extension, Slots } from '../extension.ts';
import { host } from '../host/index.ts';
import { navigate } from '../navigation/history.ts';
import { toPage } from '../navigation/location.ts';
import { showExplanation } from './Explanation.tsx';
import { claimPack } from './PackDialog.tsx';
import { openEditor } from './RuleEditor.tsx';
import { RulesPage } from './RulesPage.tsx';
import './rules.css';

const MAKE = 'Make a rule from this';

function makeRule(bundle: string, { file, line, text }: Evidence): void {
  host
    .call('draftRule', { bundle, file, line, near: text })
    .then(({ yaml }) => openEditor({ yaml, bundle }))
    .catch(toastError);
}

function MakeFromLine({ line }: Slots['lineActions']): ReactNode {
  return <IconButton icon={WandSparkles} label={MAKE} onPress={() => makeRule(line.bundle, line)} />;
}

function MakeFromPattern({ bundle, unexplained }: Slots['unexplainedPanels']): ReactNode {
  const [evidence] = unexplained.evidence;
  return (
    evidence && (
      <Section title="Do you know what causes it?">
        <div className="row wrap">
          <Button icon={WandSparkles} onPress={() => makeRule(bundle.id, evidence)}>
            {MAKE}
          </Button>
          <span className="muted">The next bundle that has it is then diagnosed.</span>
        </div>
      </Section>
    )
  );
}

function RuleLinks({ bundle, finding }: Slots['findingPanels']): ReactNode {
  if (finding.engineer?.wrote) return null;
  return (
    <div className="row wrap">
      <Button size="small" onPress={() => showExplanation(finding.rule, bundle.id)}>
        Why did this rule fire?
      </Button>
      <Button
        size="small"
        variant="quiet"
        onPress={() => navigate(toPage('rules', { rule: finding.rule, bundle: bundle.id }))}
      >
        Show the rule
      </Button>
    </div>
  );
}

const rules = { id: 'rules', order: 60 };

export default {
  pages: [{ id: 'rules', label: 'Rules', icon: BookOpenCheck, order: 20, Component: RulesPage }],
  pathHandlers: [{ ...rules, claim: claimPack }],
  lineActions: [{ ...rules, Component: MakeFromLine }],
  unexplainedPanels: [{ ...rules, order: 40, Component: MakeFromPattern }],
  findingPanels: [{ ...rules, Component: RuleLinks }],
} satisfies Extension;
