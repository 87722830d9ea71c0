import { canJudge, settings } from './shared/declarations.ts';
import { entityExample, entityOf, variablesExample } from './shared/examples.ts';
import { listValues, type Place } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';

export default declarationRule({
  id: 'cse/storage-class-invalid',
  title: 'The default storage class options are invalid',
  description:
    'The file system must be ext4 or xfs, and the class and profile need names. Leave the whole block out when no storage class is wanted.',
  severity: 'warning',
  finding: {
    title: 'The default storage class of cluster {{cluster}} is invalid',
    cause:
      'In the default storage class of {{cluster}}, {{found}}. The file system must be ext4 or xfs, and the class and the storage profile must have names.',
    fix: 'Use ext4 or xfs and fill in both names, or remove the whole defaultStorageClassOptions block from the JSON template.',
  },
  check(declaration) {
    const options = declaration.entity?.at('spec.vcdKe.defaultStorageClassOptions');
    const given = (fields: string[]): Place[] => fields.flatMap((field) => options?.at(field) ?? []).filter(canJudge);
    // Empty variables do no harm once the block is gone from the template.
    const systems = [
      ...given(['filesystem', 'fileSystem']),
      ...settings(declaration, ['default_storage_class_filesystem']).filter(({ text }) => text),
    ];
    const unnamed = given(['k8sStorageClassName', 'vcdStorageProfileName']).filter(({ text }) => text === '');
    const places = [...systems.filter(({ text }) => text !== 'ext4' && text !== 'xfs'), ...unnamed];
    // Cloud Director returns an unused block with empty fields.
    const isUnused =
      declaration.entity === declaration.cluster?.live &&
      options !== undefined &&
      places.every(({ text }) => text === '');
    return isUnused ? undefined : { places, values: { found: listValues(places) } };
  },
  examples: {
    matches: [
      entityExample(entityOf(undefined, { defaultStorageClassOptions: { filesystem: 'ntfs' } })),
      variablesExample('default_storage_class_filesystem = "ext3"'),
    ],
    ignores: [
      entityExample(entityOf(undefined, { defaultStorageClassOptions: { fileSystem: 'xfs' } })),
      entityExample(entityOf()),
    ],
  },
});
