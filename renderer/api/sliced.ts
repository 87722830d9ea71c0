import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InputOf, Method, OutputOf, Sliced } from '../../engine/api/index.ts';
import { host } from '../host/index.ts';

type SlicedMethod = { [M in Method]: OutputOf<M> extends Sliced<unknown> ? M : never }[Method];
type ResultOf<M extends SlicedMethod> = OutputOf<M> extends Sliced<infer Result> ? Result : never;

/** Calls a method that works in slices until it is done. The engine does no more once nobody asks. */
export async function callToEnd<M extends SlicedMethod>(
  method: M,
  input: InputOf<M>,
  signal: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<ResultOf<M>> {
  for (;;) {
    signal.throwIfAborted();
    const reply = (await host.call(method, input)) as Sliced<ResultOf<M>>;
    if ('result' in reply) return reply.result;
    onProgress?.(reply.progress);
  }
}

/** As `useApi`, for a method that works in slices. */
export function useSliced<M extends SlicedMethod>(
  method: M,
  input: InputOf<M> | null,
  { keepPrevious, onProgress }: { keepPrevious?: boolean; onProgress?: (fraction: number) => void } = {},
): UseQueryResult<ResultOf<M>> {
  return useQuery<ResultOf<M>>({
    queryKey: [method, input],
    queryFn: input === null ? skipToken : ({ signal }) => callToEnd(method, input, signal, onProgress),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}
