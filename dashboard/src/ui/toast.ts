import { notifications } from '@mantine/notifications';

const closeButtonProps = { 'aria-label': 'Dismiss' };

export const toast = {
  done(message: string): void {
    notifications.show({ message, role: 'status', closeButtonProps });
  },
  warned(message: string): void {
    notifications.show({ message, color: 'yellow', autoClose: 12_000, closeButtonProps });
  },
  failed(message: string): void {
    notifications.show({ message, color: 'red', autoClose: 12_000, closeButtonProps });
  },
};
