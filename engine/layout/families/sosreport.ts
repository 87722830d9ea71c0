import { at, type Layout } from '../layout.ts';

export default {
  name: 'sosreport',
  marks: [at('sos_commands/')],
  origins: [
    at(
      '{any}_(?:--namespace|-n)_{namespace}_logs_{pod}(?:_-c_{container})?(?<previous>_(?:-p|--previous))?(?:\\.\\d)?$',
    ),
    // A long file name is cut, but its folders are whole.
    at('kubernetes/cluster-info/{namespace}/podlogs/{pod}/'),
    at('{any}journalctl_{any}--unit_(?:snap\\.)?{unit}(?:\\.daemon|\\.service)?(?:\\.\\d)?(?:_-{any})?$'),
  ],
  machine: at('(?=sos_commands/)'),
  hostnameFiles: ['sos_commands/host/hostname', 'hostname', 'sos_commands/general/hostname', 'etc/hostname'],
  dateFiles: ['sos_commands/systemd/timedatectl', 'date', 'sos_commands/date/date', 'sos_commands/date/date_--utc'],
} satisfies Layout;
