#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "json/fields.hpp"

// A call from the page carries a JSON object and, for what is bulky, bytes. So does its answer. The answer is
// {value}, or {error, message} for a refusal. web/src/engine/module.ts is the other side.

#define SAPPER_EXPORT(name) extern "C" __attribute__((export_name(#name)))

/// Defines the call `name`. The body that follows has `Fields& fields` and returns `Result<Json>`.
#define SAPPER_CALL(name)                                                          \
  static Result<Json> answer_##name(Fields& fields);                               \
  SAPPER_EXPORT(name) void call_##name() { ::sapper::wasm::serve(answer_##name); } \
  static Result<Json> answer_##name([[maybe_unused]] Fields& fields)

namespace sapper::wasm {

void serve(Result<Json> (*answer)(Fields&));

/// The bytes that came with the current call.
std::string_view bytes_in();
/// Sends bytes with the current answer.
void bytes_out(std::string bytes);

/// Tells the page how far a long call has come.
void report_progress(double share);

}  // namespace sapper::wasm
