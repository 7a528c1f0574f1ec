#pragma once

#include <array>
#include <string>

#include "server/storage/database.hpp"

// What all servers of one database must agree on.

namespace sapper::server {

/// Empty if it is not set.
std::string read_setting(Database& database, const std::string& name);
void write_setting(Database& database, const std::string& name, const std::string& value);

/// Who may take a new name.
enum class Registration { open, invite, closed };

constexpr auto names_of(Registration /*tag*/) { return std::array{"open", "invite", "closed"}; }

Registration registration(Database& database);
void set_registration(Database& database, Registration value);

/// Returns the code, which is stored only as a hash.
std::string add_invitation(Database& database, int uses);
/// These are false if there is no such code, or no longer.
bool use_invitation(Database& database, const std::string& code);
bool revoke_invitation(Database& database, const std::string& code);

}  // namespace sapper::server
