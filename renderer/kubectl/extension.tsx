import type { Extension } from '../extension.ts';
import { KubectlBanner, KubectlButton } from './Kubectl.tsx';
import './kubectl.css';

export default {
  headerActions: [{ id: 'kubectl', order: 40, Component: KubectlButton }],
  bundleBanners: [{ id: 'kubectl', order: 90, Component: KubectlBanner }],
} satisfies Extension;
