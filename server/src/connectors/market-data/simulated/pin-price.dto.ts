import { Amount } from '../../../platform/validation/index.js';

export class PinPriceDto {
  @Amount({ description: 'In US dollars, and above zero.', example: '2950' }) price!: string;
}
