/* oxlint-disable jsx-a11y/no-autofocus -- A dialog takes the focus in any case; this chooses the safe button. */
import { X } from 'lucide-react';
import { Fragment, type ReactNode, useCallback, useEffect } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { createStore, useStore } from '../state/store.ts';
import { Button } from './Button.tsx';
import { isSecondClick } from './double-click.ts';
import { useTypedText } from './typed-text.ts';
import { watchUnsaved } from './unsaved.ts';
import './overlays.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  size?: 'normal' | 'large' | 'full';
  role?: 'dialog' | 'alertdialog';
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Changed text of a field that is neither an input nor a text area, which the dialog watches itself. */
  unsaved?: string;
  children: ReactNode;
}

const DISCARD: Question = {
  title: 'Discard your changes?',
  body: <p>What you typed has not been saved.</p>,
  action: 'Discard',
  cancel: 'Keep editing',
  danger: true,
};

/** Open for as long as it is rendered. One with a footer is a form: Escape and Close ask before typed text is lost. */
export function Dialog({ title, onClose, size = 'normal', role, footer, unsaved, children }: DialogProps): ReactNode {
  const { watch, changed: typed } = useTypedText();
  const changed = useCallback(() => (unsaved === undefined ? typed() : [unsaved, ...typed()]), [typed, unsaved]);
  const isForm = Boolean(footer);
  useEffect(() => (isForm ? watchUnsaved(changed) : undefined), [isForm, changed]);
  function dismiss(): void {
    if (isForm && changed().length > 0) void confirm(DISCARD).then((agreed) => agreed && onClose());
    else onClose();
  }
  return (
    <ModalOverlay
      className="modal-overlay"
      isOpen
      isDismissable={!footer}
      shouldCloseOnInteractOutside={() => !isSecondClick()}
      onOpenChange={dismiss}
    >
      <Modal ref={watch} className={`modal modal-${size}`}>
        <AriaDialog className="dialog" role={role}>
          <div className="dialog-header row">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <Button
              variant="quiet"
              size="small"
              className="button-icon"
              icon={X}
              aria-label="Close"
              onPress={dismiss}
            />
          </div>
          <div className="dialog-body">{children}</div>
          {footer && <div className="dialog-footer row">{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

const shown = createStore<{ id: number; element: ReactNode }[]>([]);
let nextId = 0;

/** Opens a dialog that outlives its caller: `showDialog((close) => <Dialog onClose={close} …/>)`. */
export function showDialog(render: (close: () => void) => ReactNode): void {
  const id = nextId++;
  const element = render(() => shown.set(shown.get().filter((dialog) => dialog.id !== id)));
  shown.set([...shown.get(), { id, element }]);
}

export function ShownDialogs(): ReactNode {
  return useStore(shown).map(({ id, element }) => <Fragment key={id}>{element}</Fragment>);
}

/** For what must be read, where a toast could be missed. */
export function inform(title: string, sentences: string[]): void {
  showDialog((close) => (
    <Dialog title={title} role="alertdialog" onClose={close} footer={<Button onPress={close}>Done</Button>}>
      <div className="stack">
        {sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </Dialog>
  ));
}

interface Question {
  title: string;
  body: ReactNode;
  /** The verb on the button that says yes. */
  action: string;
  /** The word on the other button. */
  cancel?: string;
  danger?: boolean;
}

export function confirm({ title, body, action, cancel = 'Cancel', danger }: Question): Promise<boolean> {
  return new Promise((resolve) => {
    showDialog((close) => {
      const answer = (yes: boolean) => () => {
        close();
        resolve(yes);
      };
      const footer = (
        <>
          <Button autoFocus onPress={answer(false)}>
            {cancel}
          </Button>
          <Button variant={danger ? 'danger' : 'primary'} onPress={answer(true)}>
            {action}
          </Button>
        </>
      );
      return (
        <Dialog title={title} role="alertdialog" onClose={answer(false)} footer={footer}>
          {body}
        </Dialog>
      );
    });
  });
}
