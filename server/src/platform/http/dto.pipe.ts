import { type ArgumentMetadata, Injectable, type PipeTransform, type Type } from '@nestjs/common';
import { fieldsOf, parseDto } from '../validation/index.js';

/** Validates each body and query whose parameter is typed as a DTO. */
@Injectable()
export class DtoPipe implements PipeTransform {
  transform(value: unknown, { type, metatype }: ArgumentMetadata): unknown {
    if (!metatype || fieldsOf(metatype).size === 0) return value;
    return parseDto(metatype as Type<object>, value, { fromText: type === 'query' });
  }
}
