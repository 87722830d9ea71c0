// The thread on which a window's imports, or its long answers, are worked out.
import { builtInKnowledge } from '../compose.ts';
import { startSideThread } from '../engine/service/index.ts';

void startSideThread(builtInKnowledge);
