import {
  type Channel,
  CHANNELS,
  type ChannelSummary,
  type Delivery,
  DELIVERY_STATUSES,
  OUTSIDE_CHANNELS,
  type OutsideChannel,
} from '@purser/shared-types';
import { Flag, OneOf, Text, TextList, Time, Whole } from '../../platform/validation/index.js';

export class ChannelDto implements ChannelSummary {
  @OneOf(OUTSIDE_CHANNELS) id!: OutsideChannel;
  @Flag() configured!: boolean;
  @TextList() missing_variables!: string[];
}

export class DeliveryDto implements Delivery {
  @OneOf(CHANNELS) channel!: Channel;
  @OneOf(DELIVERY_STATUSES, { description: '`unknown`: it may have arrived, so it is not sent again.' })
  status!: Delivery['status'];
  @Whole({ description: 'How many parts are known to have arrived.' }) parts!: number;
  @Text({ nullable: true }) reason!: string | null;
  @Time() at!: string;
}
