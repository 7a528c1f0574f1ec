#pragma once

#include <libpq-fe.h>

namespace soci {
class backend_factory;
}

namespace sapper::server {

/// PostgreSQL's client, and SOCI's backend for it. They are loaded when first needed, since with the
/// libraries of TLS, Kerberos and LDAP that they bring they would double the time of every small command.
class Libpq {
  template <class Function>
  static Function* find(const char* name) {
    return reinterpret_cast<Function*>(address_of(name));
  }
  static void* address_of(const char* name);

 public:
  const soci::backend_factory* backend = find<const soci::backend_factory*()>("factory_postgresql")();

  decltype(&PQbackendPID) backend_pid = find<decltype(PQbackendPID)>("PQbackendPID");
  decltype(&PQclear) clear = find<decltype(PQclear)>("PQclear");
  decltype(&PQconnectdb) connectdb = find<decltype(PQconnectdb)>("PQconnectdb");
  decltype(&PQconsumeInput) consume_input = find<decltype(PQconsumeInput)>("PQconsumeInput");
  decltype(&PQexec) exec = find<decltype(PQexec)>("PQexec");
  decltype(&PQfinish) finish = find<decltype(PQfinish)>("PQfinish");
  decltype(&PQfreemem) freemem = find<decltype(PQfreemem)>("PQfreemem");
  decltype(&PQnotifies) notifies = find<decltype(PQnotifies)>("PQnotifies");
  decltype(&PQsetNoticeProcessor) set_notice_processor =
      find<decltype(PQsetNoticeProcessor)>("PQsetNoticeProcessor");
  decltype(&PQsocket) socket = find<decltype(PQsocket)>("PQsocket");
  decltype(&PQstatus) status = find<decltype(PQstatus)>("PQstatus");
};

/// Throws `DatabaseError` if they are not installed.
const Libpq& libpq();

}  // namespace sapper::server
