import { isObject } from '../../engine/model/index.ts';
import { entityExample, entityOf, manifestExample, manifestText } from './shared/examples.ts';
import type { Place } from './shared/place.ts';
import { declarationRule } from './shared/rules.ts';

/** The variables of the provider's templates. A command for a node may rightly hold others, for its shell. */
const PLACEHOLDER =
  /\$\{(?:CLUSTER_NAME|TARGET_NAMESPACE|VCD_\w+|\w+_MACHINE_COUNT|DISK_SIZE|(?:POD|SERVICE)_CIDR|TKR_VERSION|TKGVERSION|(?:KUBERNETES|ETCD|DNS)_VERSION|MAX_UNHEALTHY_\w+|NODE_\w+_TIMEOUT|CONTAINER_REGISTRY_URL|SSH_PUBLIC_KEY|org|vdc|vcd_url|api_token|capi_yaml|default_storage_class_\w+)\}/g;
const NOT_SETTINGS = /Commands$|^(?:files|status|capiObjects)$/;

function holdingPlaceholders(place: Place): Place[] {
  const { value } = place;
  if (typeof value === 'string') return value.match(PLACEHOLDER) ? [place] : [];
  // The text of capiYaml has comments; its objects are searched instead.
  const keys = isObject(value)
    ? Object.keys(value).filter(
        (key) => !NOT_SETTINGS.test(key) && (key !== 'capiYaml' || value[key] === '${capi_yaml}'),
      )
    : [];
  return [...place.items, ...keys.map((key) => place.at([key]))].flatMap(holdingPlaceholders);
}

export default declarationRule({
  id: 'cse/placeholder-unrendered',
  title: 'A template placeholder was never filled in',
  description:
    'A rendered entity or manifest still contains the name of a template variable, usually because the file was read with file instead of templatefile.',
  severity: 'error',
  finding: {
    title: 'Cluster {{cluster}} still has template placeholders',
    cause:
      'The rendered settings of {{cluster}} still contain {{placeholders}}. CSE fills in nothing, so it would use that text as the value.',
    fix: 'Render the template with templatefile, pass it a value for each of {{placeholders}}, and make sure that none is escaped with a second dollar sign.',
  },
  check({ name, entity, objects, whole }) {
    // A file whose cluster has no name yet is the template itself.
    if (!entity && (!whole || name.includes('${'))) return undefined;
    const places = [...(entity ? [entity] : []), ...objects].flatMap(holdingPlaceholders);
    return {
      places,
      values: { placeholders: [...new Set(places.flatMap(({ text }) => text?.match(PLACEHOLDER) ?? []))].join(', ') },
    };
  },
  examples: {
    matches: [
      { ...manifestExample('30Gi', '${DISK_SIZE}'), expect: { placeholders: '${DISK_SIZE}' } },
      entityExample(entityOf(undefined, {}, manifestText('v2.1.1', '${TKGVERSION}'))),
    ],
    ignores: [manifestExample('mv /etc', 'echo ${CLUSTER_NAME}; mv /etc')],
  },
});
