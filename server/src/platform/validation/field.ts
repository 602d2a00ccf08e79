import { applyDecorators } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { IsDefined, IsOptional, ValidateBy, type ValidationArguments } from 'class-validator';
import { type FieldReader, registerField } from './parse-dto.js';

export interface FieldOptions {
  description?: string;
  /** May be left out of a request, or of a reply. */
  optional?: boolean;
  /** In a reply: always there, but may be `null`. */
  nullable?: boolean;
  /** In a request: `null` means something other than leaving it out. */
  keepsNull?: boolean;
  /** In a request: accepted and not used, so never suggested in place of an unknown field. */
  ignored?: boolean;
  example?: unknown;
}

interface FieldParts {
  schema: ApiPropertyOptions;
  rules?: PropertyDecorator[];
  read?: FieldReader;
}

/** One declaration gives a field its validation and its OpenAPI schema, so the two cannot drift apart. */
export function field(
  { description, optional = false, nullable, keepsNull = false, ignored = false, example }: FieldOptions,
  { schema, rules = [], read = (sent) => sent }: FieldParts,
): PropertyDecorator {
  return applyDecorators(
    (prototype: object, name: string | symbol) =>
      registerField(prototype.constructor, String(name), { read, keepsNull, ignored }),
    ApiProperty({ ...schema, description, nullable, example, required: !optional } as ApiPropertyOptions),
    optional || nullable ? IsOptional() : IsDefined({ message: 'Required.' }),
    ...rules,
  );
}

/** A validator made from a function that says what is wrong with a value, or nothing. */
export function rule(name: string, faultOf: (value: unknown) => string | undefined): PropertyDecorator {
  return ValidateBy({
    name,
    validator: {
      validate: (value: unknown) => faultOf(value) === undefined,
      defaultMessage: (failed?: ValidationArguments) => faultOf(failed?.value) ?? '',
    },
  });
}
