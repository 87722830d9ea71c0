import type { Check, ExampleInput, JsonObject } from '../../../engine/model/index.ts';
import { namesOf } from '../scheduling/wording.ts';
import { LOOK } from '../shared/steps.ts';
import { AWAIT_BOUND, claimFindings, createAgain } from './claim-findings.ts';
import { ADD_VOLUME } from './difference-prose.ts';
import { claim, storage, storageClass, volume } from './samples.ts';

const withNoClass = (...volumes: JsonObject[]): ExampleInput => ({
  files: storage([claim({ storageClassName: undefined }, 'Pending')], volumes, [
    storageClass('fast', 'disk.example.com'),
  ]),
});

export default {
  id: 'kubernetes/storage-class-not-set',
  analyze: (context) =>
    claimFindings(
      context,
      'default class',
      () => [],
      ({ claim, spec }, snapshot) => {
        const listing = snapshot.listing('StorageClass');
        const classes = snapshot.objects('StorageClass');
        return {
          key: [],
          title: 'Claim {{claim}} has no storage class, and the cluster has no default one',
          cause:
            'Nothing provisions a volume for the claim, and no free volume without a class exists. {{#classes}}None of the classes ({{classes}}) is marked as the default.{{/classes}}{{^classes}}The cluster has no storage class at all, as is usual after kubeadm until a storage driver is installed.{{/classes}}',
          values: { classes: namesOf(classes, 4), defaultClass: classes.length === 1 ? classes[0]?.name : undefined },
          // It may say storageClassName: "", which never gets the default.
          isGuess: !spec,
          evidence: [
            context.bundle.cite(claim, 'spec.storageClassName'),
            ...(listing ? [context.bundle.citeListing(listing)] : []),
          ],
          steps: [
            { ...LOOK, text: 'List the storage classes.', command: 'kubectl get storageclass' },
            {
              use: 'mark-default-class',
              route: 'Use a default class',
              text: '{{^classes}}Install a storage driver and a class for it.{{/classes}}',
            },
            ...(classes.length > 0
              ? createAgain(
                  'Set a class',
                  'Give the claim {{#defaultClass}}the class {{defaultClass}}{{/defaultClass}}{{^defaultClass}}a storageClassName{{/defaultClass}}.',
                  classes.length === 1 ? { storageClassName: classes[0]?.name } : undefined,
                )
              : []),
            ADD_VOLUME,
            AWAIT_BOUND,
          ],
        };
      },
    ),
  examples: {
    matches: [{ ...withNoClass(), expect: { fix: 'kubectl annotate storageclass fast ' } }],
    ignores: [withNoClass(volume('disk-1')), withNoClass(volume('disk-1', { capacity: { storage: '1Gi' } }))],
  },
} satisfies Check;
