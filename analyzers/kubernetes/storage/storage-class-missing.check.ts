import type { Check, ExampleInput, JsonObject } from '../../../engine/model/index.ts';
import { namesOf } from '../scheduling/wording.ts';
import { LOOK } from '../shared/steps.ts';
import { AWAIT_BOUND, claimFindings, createAgain } from './claim-findings.ts';
import { claim, storage, storageClass, volume } from './samples.ts';
import { nearName } from '../containers/near-reference.ts';
import { onlyOne } from '../traffic/near-names.ts';
import { isDefault } from './unbound-claims.ts';

const asking = (storageClassName: string, ...volumes: JsonObject[]): ExampleInput => ({
  files: storage([claim({ storageClassName }, 'Pending')], volumes, [storageClass('fast', 'disk.example.com')]),
});

export default {
  id: 'kubernetes/storage-class-missing',
  analyze: (context) =>
    claimFindings(
      context,
      'class',
      ({ className }) => [className],
      ({ claim, className }, snapshot) => {
        const listing = snapshot.listing('StorageClass');
        const classes = snapshot.objects('StorageClass');
        const meant =
          nearName(
            className,
            classes.map(({ name }) => name),
          ) ?? onlyOne(classes, isDefault, () => true)?.name;
        return {
          key: [className],
          title:
            'Claim {{claim}} asks for storage class {{class}}, which does not exist: the cluster has {{classes|or:none}}',
          cause:
            'Nothing provisions a volume for the claim, and no volume has that class. The name is misspelt or comes from another platform, or the class was never installed. On VKS a class appears only once its storage policy is assigned to the vSphere Namespace.',
          values: { classes: namesOf(classes, 4), meant },
          evidence: [
            context.bundle.cite(claim, 'spec.storageClassName'),
            ...(listing ? [context.bundle.citeListing(listing)] : []),
          ],
          steps: [
            { ...LOOK, text: 'List the storage classes and the volumes.', command: 'kubectl get storageclass,pv' },
            ...createAgain(
              'The name is wrong',
              '{{#meant}}If class {{meant}} is fine, use it.{{/meant}}{{^meant}}Use a class that exists, or the class of the volume that was meant for it.{{/meant}}',
              meant ? { storageClassName: meant } : undefined,
            ),
            { use: 'provide-storage-class', route: 'The class should exist' },
            AWAIT_BOUND,
          ],
        };
      },
    ),
  examples: {
    matches: [
      {
        ...asking('fats', volume('disk-1')),
        expect: { title: 'fats, which does not exist: the cluster has fast', volume: 'disk-1 (class none, not fats)' },
      },
    ],
    ignores: [
      asking('fast'),
      asking('paired', volume('disk-1', { storageClassName: 'paired', accessModes: ['ReadOnlyMany'] })),
    ],
  },
} satisfies Check;
