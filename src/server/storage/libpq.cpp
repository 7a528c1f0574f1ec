#include "server/storage/libpq.hpp"

#include <dlfcn.h>

#include <string>

#include "server/storage/sql_values.hpp"

namespace sapper::server {
namespace {

void* loaded(void* address) {
  if (address != nullptr) return address;
  throw DatabaseError(std::string("the libraries for PostgreSQL cannot be loaded: ") + dlerror());
}

}  // namespace

void* Libpq::address_of(const char* name) {
  // SOCI could load a backend by its name, but it would look in the working folder too.
  static void* const backend_and_client = loaded(dlopen(SAPPER_POSTGRESQL_BACKEND, RTLD_LAZY));
  return loaded(dlsym(backend_and_client, name));
}

const Libpq& libpq() {
  static const Libpq functions;
  return functions;
}

}  // namespace sapper::server
