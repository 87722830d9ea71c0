import { MINIKUBE_LOGS } from '../../read/formats/minikube/logs.ts';
import type { Layout } from '../layout.ts';

/** One file of any name, so no path marks it. Its reader does. */
export default { name: MINIKUBE_LOGS, marks: [], platform: 'minikube' } satisfies Layout;
