import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('simulated_prices')
export class SimulatedPriceRow {
  @PrimaryColumn('text') asset_id!: string;
  @Column('text') price!: string;
}
