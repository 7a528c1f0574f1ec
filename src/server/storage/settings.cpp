#include "server/storage/settings.hpp"

#include "server/crypto.hpp"

namespace sapper::server {
namespace {

constexpr int invitation_letters = 12;

}  // namespace

std::string read_setting(Database& database, const std::string& name) {
  std::string value;
  database.one("SELECT value FROM settings WHERE name = :name", {name}, {&value});
  return value;
}

void write_setting(Database& database, const std::string& name, const std::string& value) {
  database.run(
      "INSERT INTO settings VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
      {name, value});
}

Registration registration(Database& database) {
  return from_name<Registration>(read_setting(database, "registration")).value_or(Registration::open);
}

void set_registration(Database& database, Registration value) {
  write_setting(database, "registration", std::string(name_of(value)));
}

std::string add_invitation(Database& database, int uses) {
  std::string code = random_code(invitation_letters);
  database.run("INSERT INTO invitations VALUES (:hash, :uses)", {digest(code), uses});
  return code;
}

bool use_invitation(Database& database, const std::string& code) {
  int uses_left = 0;
  const bool found = database.one(
      "UPDATE invitations SET uses_left = uses_left - 1 WHERE code_hash = :hash RETURNING uses_left",
      {digest(tidy_code(code))}, {&uses_left});
  if (found && uses_left == 0) revoke_invitation(database, code);
  return found;
}

bool revoke_invitation(Database& database, const std::string& code) {
  int uses_left = 0;
  return database.one("DELETE FROM invitations WHERE code_hash = :hash RETURNING uses_left",
                      {digest(tidy_code(code))}, {&uses_left});
}

}  // namespace sapper::server
