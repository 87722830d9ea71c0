import {
  hashKey,
  keepPreviousData,
  QueryClient,
  skipToken,
  useMutation,
  type UseMutationOptions,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import type { InputOf, Method, OutputOf } from '../../engine/api/index.ts';
import { toastError } from '../components/toast.ts';
import { host } from '../host/index.ts';

// The engine is local, so calls must go on while the machine reports that it is offline.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, staleTime: Infinity, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

/** The command line may change the library while the window is open. */
export const LIBRARY_POLL_MS = 5000;

interface ApiOptions<Output> {
  /** Go on showing the last answer while a new input loads. */
  keepPrevious?: boolean;
  /** Milliseconds until the next call, or false to stop. */
  poll?: (data: Output | undefined) => number | false;
}

/** Reads from the engine. A null input waits. Answers are kept until `refresh`; the key is `[method, input]`. */
export function useApi<M extends Method>(
  method: M,
  input: InputOf<M> | null,
  { keepPrevious, poll }: ApiOptions<OutputOf<M>> = {},
): UseQueryResult<OutputOf<M>> {
  return useQuery<OutputOf<M>>({
    queryKey: [method, input],
    queryFn: input === null ? skipToken : () => host.call(method, input),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: poll && ((query) => poll(query.state.data)),
    refetchIntervalInBackground: true,
  });
}

/** Asks again for these methods' answers, or for every answer. */
export function refresh(...methods: Method[]): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => methods.length === 0 || methods.some((method) => method === queryKey[0]),
  });
}

/** Every change goes through this. Asking for the same again while it is under way, as by two quick keys, does it once. */
export function useAction<Output, Input = void>(
  work: (input: Input) => Promise<Output>,
  options: Pick<UseMutationOptions<Output, Error, Input>, 'onSuccess' | 'onError'> = {},
): UseMutationResult<Output, Error, Input> {
  const underWay = useRef(new Map<string, Promise<Output>>());
  return useMutation({
    ...options,
    mutationFn(input: Input) {
      const key = hashKey([input]);
      const result = underWay.current.get(key) ?? work(input).finally(() => underWay.current.delete(key));
      underWay.current.set(key, result);
      return result;
    },
  });
}

interface MutationOptions {
  /** The reads that this changes; all of them by default. */
  refreshes?: Method[];
  /** The caller shows `error` itself, instead of a toast. */
  quiet?: boolean;
}

export function useApiMutation<M extends Method>(
  method: M,
  { refreshes = [], quiet }: MutationOptions = {},
): UseMutationResult<OutputOf<M>, Error, InputOf<M>> {
  return useAction<OutputOf<M>, InputOf<M>>((input) => host.call(method, input), {
    onSuccess: () => void refresh(...refreshes),
    onError: quiet ? undefined : toastError,
  });
}
