import { applyDecorators, HttpCode, type Type } from '@nestjs/common';
import { ApiOperation, ApiResponse, getSchemaPath, ApiExtraModels } from '@nestjs/swagger';
import { ProblemDto } from './problem.dto.js';

interface OperationOptions {
  summary: string;
  description?: string;
  /** Left out by a route that describes its own reply. */
  reply?: Type<object>;
  status?: number;
}

/** Sets a route's status, and describes the route and its replies in OpenAPI. */
export function Operation({ summary, description, reply, status = 200 }: OperationOptions): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary, description }),
    ...(reply ? [ApiResponse({ status, description: 'Done.', type: reply })] : []),
    ApiExtraModels(ProblemDto),
    ApiResponse({
      status: 'default',
      description: 'The request was refused, or failed.',
      content: { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemDto) } } },
    }),
  );
}
