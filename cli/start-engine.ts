import { builtInKnowledge } from '../compose.ts';
import { createEngine, type Engine, type EngineOptions } from '../engine/service/engine.ts';

export type StartEngine = (options: Omit<EngineOptions, 'knowledge'>) => Engine;

export const startEngine: StartEngine = (options) => createEngine({ ...options, knowledge: builtInKnowledge });
