#include "harness/serve/server.h"

#include <fmt/format.h>
#include <httplib.h>
#include <ifaddrs.h>
#include <poll.h>

#include <nlohmann/json.hpp>

#include "harness/report/catalogue/catalogue.h"
#include "harness/report/catalogue/locale.h"
#include "harness/report/html/html_page.h"
#include "harness/serve/guards.h"
#include "harness/serve/jobs.h"
#include "harness/serve/worker.h"
#include "harness/source/encoding.h"
#include "harness/support/errors.h"
#include "harness/support/interrupt.h"

namespace tiltjudge::serve {
namespace {

using Json = nlohmann::json;
using Asked = httplib::Request;
using Reply = httplib::Response;

/// Each open page holds a thread while it waits for news. These serve all else.
constexpr std::size_t kSpareThreads = 32;
constexpr double kSecondsOfALook = 1;
constexpr int kIdleSeconds = 2;
/// With its character set, which also keeps the library from compressing it.
constexpr const char* kJsonType = "application/json; charset=utf-8";

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void refuse(Reply& reply, int status, const Message& why) {
  reply.status = status;
  reply.set_content(dumped({{"error", words_for(why)}}), kJsonType);
}

Message too_large() { return {"serve.too-large", {{"kibibytes", kMostBodyBytes >> 10}}}; }

Json json_of(const Choices& choices) {
  Json json{{"language", choices.language},
            {"problem", choices.problem},
            {"most_bytes", kMostBodyBytes},
            {"most_samples", kMostSamples},
            {"too_large", words_for(too_large())}};
  for (const auto& [id, name, extensions] : choices.languages)
    json["languages"].push_back({{"id", id}, {"name", name}, {"extensions", extensions}});
  if (!choices.own_problem.empty())
    json["problems"].push_back({{"id", ""}, {"name", choices.own_problem}});
  for (const std::string& id : choices.variants)
    json["problems"].push_back({{"id", id}, {"name", title_of("variant", id)}});
  return json;
}

/// For a server on all of the machine's addresses: the first that others can reach.
std::string reachable_address() {
  ifaddrs* first = nullptr;
  std::string address = "127.0.0.1";
  if (getifaddrs(&first) != 0) return address;
  for (const ifaddrs* each = first; each != nullptr && is_loopback(address);
       each = each->ifa_next) {
    std::array<char, INET_ADDRSTRLEN> text{};
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        getnameinfo(each->ifa_addr, sizeof(sockaddr_in), text.data(), text.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0)
      address = text.data();
  }
  freeifaddrs(first);
  return address;
}

class Site : public httplib::Server {
 public:
  Site(const Settings& settings, const Choices& choices, Jobs& jobs)
      : settings_(settings), choices_(choices), jobs_(jobs) {
    const std::size_t threads = settings.limits.waiting + settings.limits.running + kSpareThreads;
    new_task_queue = [threads] { return new httplib::ThreadPool(threads); };
    // A refused body is never read, so no connection is used twice.
    set_keep_alive_max_count(1);
    set_keep_alive_timeout(kIdleSeconds);
    set_payload_max_length(kMostBodyBytes);
    // The library's own options would let two servers share a port.
    set_socket_options([](int socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    set_default_headers({{"Content-Security-Policy", policy_of_served_page()},
                         {"Cache-Control", "no-store"},
                         {"Cross-Origin-Resource-Policy", "same-origin"},
                         {"Referrer-Policy", "no-referrer"},
                         {"X-Content-Type-Options", "nosniff"}});
    set_pre_routing_handler([this](const Asked& asked, Reply& reply) {
      // Thousands of ranges would each get a copy of the answer. The request is not really const.
      const_cast<Asked&>(asked).ranges.clear();
      return admits(asked, reply) ? HandlerResponse::Unhandled : HandlerResponse::Handled;
    });
    add_routes();
  }

  /// Returns the address of the page.
  std::string open() {
    const auto& [address, wanted, hosts, limits, follows] = settings_;
    errno = 0;
    const int port = wanted == 0                     ? bind_to_any_port(address)
                     : bind_to_port(address, wanted) ? wanted
                                                     : -1;
    // The library's own backlog is five, which a class that presses the button together overflows.
    if (port < 0 || ::listen(svr_sock_, SOMAXCONN) != 0) {
      const Message cause =
          errno == 0 ? Message("serve.no-such-address") : outside(last_error().message());
      throw InputError("serve.cannot-listen",
                       {{"address", address}, {"port", wanted}, {"cause", cause}});
    }
    const std::string host = !hosts.empty()                            ? hosts[0]
                             : address == "0.0.0.0" || address == "::" ? reachable_address()
                                                                       : address;
    return fmt::format("http://{}:{}/{}/",
                       host.find(':') == std::string::npos ? host : '[' + host + ']', port,
                       secret_);
  }

 private:
  Locale locale_for(const Asked& asked) const {
    std::string wish = asked.get_param_value("lang");
    if (wish.empty() && settings_.follows_the_browser)
      wish = asked.get_header_value("Accept-Language");
    return wish.empty()             ? current_locale()
           : wish.starts_with("ko") ? Locale::kKorean
                                    : Locale::kEnglish;
  }

  /// The status and the words of a refusal, or 0. The library would unpack a compressed or chunked
  /// body past the limit.
  std::pair<int, Message> objection_to(const Asked& asked) const {
    const std::string host = asked.get_header_value("Host");
    const bool has_body =
        asked.method != "GET" && asked.method != "HEAD" && asked.method != "DELETE";
    if (asked.get_header_value_count("Host") != 1 ||
        !is_own_host(host, settings_.address, settings_.hosts))
      return {403, Message("serve.foreign-host")};
    if (asked.has_header("Origin") && !is_same_origin(asked.get_header_value("Origin"), host))
      return {403, Message("serve.foreign-origin")};
    if (!holds_secret(asked.path, secret_)) return {403, Message("serve.no-secret")};
    if (asked.has_header("Transfer-Encoding") || asked.has_header("Content-Encoding") ||
        (has_body && !asked.has_header("Content-Length")))
      return {411, Message("serve.plain-body")};
    if (std::strtoull(asked.get_header_value("Content-Length").c_str(), nullptr, 10) >
        kMostBodyBytes)
      return {413, too_large()};
    return {};
  }

  /// Before any body is read. Someone who followed a link gets plain words.
  bool admits(const Asked& asked, Reply& reply) const {
    const InLocale words(locale_for(asked));
    const auto [status, why] = objection_to(asked);
    if (status == 0) return true;
    refuse(reply, status, why);
    if (asked.get_header_value("Accept").starts_with("text/html"))
      reply.set_content(words_for(why) + '\n', "text/plain; charset=utf-8");
    return false;
  }

  Handler route(void (Site::*answer)(const Asked&, Reply&)) {
    return [this, answer](const Asked& asked, Reply& reply) {
      const InLocale words(locale_for(asked));
      try {
        (this->*answer)(asked, reply);
      } catch (const InputError& error) {
        refuse(reply, 400, error.message());
      }
    };
  }

  void add_routes() {
    const std::string root = '/' + secret_ + '/';
    Get('/' + secret_, [root](const Asked&, Reply& reply) { reply.set_redirect(root); });
    Get(root, route(&Site::show_page));
    Post(root + "text", route(&Site::read_text));
    Post(root + "jobs", route(&Site::add_job));
    Get(root + "jobs/([0-9a-f]{32})", route(&Site::show_job));
    Delete(root + "jobs/([0-9a-f]{32})", route(&Site::cancel_job));
  }

  void show_page(const Asked& /*asked*/, Reply& reply) {
    reply.set_content(served_page(dumped(json_of(choices_))), "text/html; charset=utf-8");
  }

  /// A dropped file is read as `check` reads one.
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): `route` takes members.
  void read_text(const Asked& asked, Reply& reply) {
    const std::string text = source::decode(asked.body);
    if (text.find('\0') != std::string::npos) throw InputError("serve.not-text");
    reply.set_content(dumped({{"text", text}}), kJsonType);
  }

  void add_job(const Asked& asked, Reply& reply) {
    parse_request(asked.body, choices_);
    const std::optional<std::string> id = jobs_.add(asked.body, asked.remote_addr);
    if (!id) return refuse(reply, 503, words_of({State::kRefused}));
    reply.status = 202;
    reply.set_content(dumped({{"id", *id}}), kJsonType);
  }

  Message words_of(const JobView& view) const {
    return {"job." + std::string(id_of(view.state)),
            {{"place", view.place},
             {"most", settings_.limits.waiting},
             {"seconds", settings_.limits.seconds}}};
  }

  static std::string_view id_of(State state) {
    constexpr std::array kIds{"waiting",   "running",   "done",    "cancelled",
                              "abandoned", "timed-out", "refused", "failed"};
    return kIds.at(static_cast<int>(state));
  }

  void refuse_unknown(Reply& reply) const {
    refuse(reply, 404, {"serve.no-job", {{"kept", settings_.limits.kept}}});
  }

  void show_job(const Asked& asked, Reply& reply) {
    const std::uint64_t seen = std::strtoull(asked.get_param_value("after").c_str(), nullptr, 10);
    const std::optional<JobView> view = jobs_.look(asked.matches[1], seen, kSecondsOfALook);
    if (!view) return refuse_unknown(reply);
    std::string json = dumped({{"state", id_of(view->state)},
                               {"place", view->place},
                               {"version", view->version},
                               {"words", words_for(words_of(*view))}});
    if (!view->found.empty()) json.insert(json.size() - 1, ",\"found\":" + view->found);
    reply.set_content(json, kJsonType);
  }

  void cancel_job(const Asked& asked, Reply& reply) {
    if (!jobs_.cancel(asked.matches[1])) return refuse_unknown(reply);
    reply.set_content("{}", kJsonType);
  }

  const Settings& settings_;
  const Choices& choices_;
  Jobs& jobs_;
  const std::string secret_ = new_secret();
};

}  // namespace

void run_server(const Settings& settings, const Choices& choices,
                const std::vector<std::string>& worker, const std::filesystem::path& folder,
                const std::function<void(const std::string&)>& on_ready) {
  Jobs jobs(settings.limits,
            [&](std::string_view request, const auto& on_line, const auto& should_stop) {
              return run_worker(worker, folder, request, on_line,
                                [&] { return should_stop() || interrupted(); });
            });
  Site site(settings, choices, jobs);
  on_ready(site.open());
  std::atomic<bool> has_ended = false;
  const std::jthread listener([&] {
    site.listen_after_bind();
    has_ended = true;
  });
  // `stop` does nothing before the listener runs.
  pollfd signal{interrupt_descriptor(), POLLIN, 0};
  while (!has_ended && !(interrupted() && site.is_running())) poll(&signal, 1, 1000);
  site.stop();
  if (!interrupted()) throw HarnessError("the server stopped listening");
}

}  // namespace tiltjudge::serve
