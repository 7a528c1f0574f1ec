#include "json/shape.hpp"

namespace sapper {
namespace {

Json::binary_t::container_type bytes_at(const void* start, std::size_t size) {
  const auto* first = static_cast<const std::uint8_t*>(start);
  return {first, first + size};
}

}  // namespace

void FieldWriter::set(std::string_view key, Json&& value) { object[std::string(key)] = std::move(value); }

Json bulk_json(const Bytes& bytes) { return Json::binary(bytes_at(bytes.text.data(), bytes.text.size())); }

Json bulk_json(const Doubles& doubles) {
  return Json::binary(bytes_at(doubles.values.data(), doubles.values.size() * sizeof(double)),
                      Doubles::subtype);
}

void FieldReader::limit(std::string_view key, std::int64_t value, std::int64_t min, std::int64_t max) {
  if (value >= min && value <= max) return;
  fields_.expected(key, "from " + std::to_string(min) + " to " + std::to_string(max));
}

void read_bulk(Fields& fields, std::string_view key, Bytes& bytes) {
  const Json* value = fields.find(key);
  if (value != nullptr && value->is_binary()) {
    bytes.text.assign(reinterpret_cast<const char*>(value->get_binary().data()), value->get_binary().size());
  } else {
    bytes.text = fields.text(key);
  }
}

double read_real(Fields& fields, std::string_view key) {
  const Json* value = fields.find(key);
  if (value != nullptr && value->is_number()) return value->get<double>();
  fields.expected(key, "a number");
  return 0;
}

std::span<const Json> read_list(Fields& fields, std::string_view key) {
  const Json* value = fields.find(key);
  if (value != nullptr && value->is_array()) return *value->get_ptr<const Json::array_t*>();
  fields.expected(key, "a list");
  return {};
}

}  // namespace sapper
