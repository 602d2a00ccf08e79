import {
  Alert,
  Anchor,
  Badge,
  Card,
  createTheme,
  type CSSVariablesResolver,
  Drawer,
  InputWrapper,
  Modal,
  Notification,
} from '@mantine/core';

const dialog = {
  defaultProps: { closeButtonProps: { 'aria-label': 'Close' }, overlayProps: { backgroundOpacity: 0.45 } },
  styles: { title: { fontWeight: 600, minWidth: 0 } },
};

export const theme = createTheme({
  primaryColor: 'brand',
  primaryShade: { light: 8, dark: 7 },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.3' },
      h2: { fontSize: '1rem', lineHeight: '1.5' },
      h3: { fontSize: '0.875rem', lineHeight: '1.5' },
    },
  },
  colors: {
    brand: [
      '#e9f7f4',
      '#d0eee8',
      '#a5ddd2',
      '#74c9b9',
      '#4db6a3',
      '#2ba08c',
      '#178a78',
      '#107c6c',
      '#0b6358',
      '#094d45',
    ],
    dark: [
      '#e3e7ea',
      '#c3cad0',
      '#9ea8b1',
      '#6d7882',
      '#38414a',
      '#2b333b',
      '#222930',
      '#1a2026',
      '#13181d',
      '#0e1216',
    ],
  },
  components: {
    Alert: Alert.extend({ defaultProps: { p: 'sm' }, styles: { body: { minWidth: 0 } } }),
    Anchor: Anchor.extend({ defaultProps: { underline: 'always' } }),
    Badge: Badge.extend({
      defaultProps: {
        variant: 'light',
        radius: 'sm',
        tt: 'none',
        fw: 500,
        fz: 'xs',
        px: 7,
        miw: 'max-content',
      },
      styles: { root: { letterSpacing: 0 } },
    }),
    Card: Card.extend({ defaultProps: { withBorder: true, bg: 'var(--mantine-color-body)' } }),
    Drawer: Drawer.extend(dialog),
    InputWrapper: InputWrapper.extend({ styles: { description: { lineHeight: 1.4 } } }),
    Modal: Modal.extend(dialog),
    Notification: Notification.extend({ styles: { description: { color: 'var(--mantine-color-text)' } } }),
  },
});

/** A tint and the text on it, for light and then dark. The kit's own pairs fall short of WCAG's 4.5 to 1. */
const TONES = {
  brand: ['#e2f3ef', '#0b6358', '#12352f', '#7fd6c5'],
  gray: ['#eef0f2', '#454f58', '#2b333b', '#c3cad0'],
  green: ['#e3f5e7', '#1b6a32', '#17351f', '#8cdda0'],
  blue: ['#e5f0fc', '#175a9e', '#172f48', '#92c5f9'],
  yellow: ['#fdf2d3', '#7a5200', '#3a2e10', '#f2cb6b'],
  red: ['#fdeaea', '#b02323', '#42201f', '#fba4a0'],
  violet: ['#efeafd', '#5b3cc4', '#2d2650', '#c3b3fb'],
} as const;

function tones(scheme: 'light' | 'dark'): Record<string, string> {
  return Object.fromEntries(
    Object.entries(TONES).flatMap(([name, [lightTint, lightText, darkTint, darkText]]) => {
      const [tint, text] = scheme === 'light' ? [lightTint, lightText] : [darkTint, darkText];
      return [
        [`--mantine-color-${name}-light`, tint],
        [`--mantine-color-${name}-light-hover`, `color-mix(in srgb, ${tint}, ${text} 6%)`],
        [`--mantine-color-${name}-light-color`, text],
        [`--mantine-color-${name}-text`, text],
      ];
    }),
  );
}

const RED_BUTTON = { '--mantine-color-red-filled': '#c22b2b', '--mantine-color-red-filled-hover': '#a82222' };

export const themeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...tones('light'),
    ...RED_BUTTON,
    '--mantine-color-text': '#1a2026',
    '--mantine-color-dimmed': '#59636d',
    '--mantine-color-placeholder': '#6d7680',
    '--mantine-color-error': TONES.red[1],
  },
  dark: {
    ...tones('dark'),
    ...RED_BUTTON,
    '--mantine-color-placeholder': '#8b959e',
    '--mantine-color-error': TONES.red[3],
    '--mantine-color-anchor': TONES.brand[3],
  },
});
