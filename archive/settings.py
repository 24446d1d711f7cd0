"""Settings. What an installation may change comes from the environment: see docs/running.md."""

import django_stubs_ext
import environ
from django.http.request import split_domain_port

from archive import environment

# Lets annotated classes such as `ModelAdmin[Claim]` be subclassed at run time.
django_stubs_ext.monkeypatch()

env = environ.Env()

DATA_DIR = environment.data_folder()
LEDGER_COPY = environment.ledger_copy()
CORPUS_DIR = environment.shipped("fixtures")
COPIES_FILE = CORPUS_DIR / "copies.toml"
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEBUG = env.bool("VAZA_DEBUG", default=False)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("VAZA_ALLOWED_HOSTS", default=[])]
ARCHIVE_TITLE = env.str("VAZA_TITLE", default="") or "Vaza: an archive of traditional card games"
ARCHIVE_EDITORS = [name for name in env.str("VAZA_EDITORS", default="").split(";") if name.strip()]

PUBLIC_URL = environment.public_url()
PROXIES = environment.proxies(default="127.0.0.1,::1" if PUBLIC_URL else "")
LIMITS = environment.limits()
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(PUBLIC_URL.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [f"https://{PUBLIC_URL.netloc}"]
    SECURE_SSL_HOST = PUBLIC_URL.netloc
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
CSRF_FAILURE_VIEW = "archive.error_views.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

INSTALLED_APPS = [
    "archive",
    "games",
    "sources",
    "archive.accounts.admin_config.ArchiveAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "archive.operations.limits.proxies.proxy_middleware",
    "archive.logs.error_log_middleware",
    "archive.operations.health.health_check_middleware",
    "archive.operations.limits.csp.HTMLOnlyCSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "archive.api.middleware.cors_middleware",
    "archive.operations.limits.throttling.RateLimitMiddleware",
    "archive.database.sqlite.limit_waiting_writers",
    "django.middleware.http.ConditionalGetMiddleware",
    # After the rate limits, which count a hit too, and before all that can set a cookie.
    "archive.caching.middleware.ResponseCacheMiddleware",
    "archive.caching.compression.CompressionMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "archive.middleware.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "archive.operations.limits.inputs.InputLimitMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "archive.middleware.no_cache_middleware",
    "archive.operations.limits.bodies.upload_cookie_middleware",
    "sources.fieldwork.masking.middleware.NameWarningMiddleware",
]
ROOT_URLCONF = "archive.urls"
WSGI_APPLICATION = "archive.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.shipped("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

RECORD_MASKING = "sources.fieldwork.masking.backend.NameMasking"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "admin:login"
LOGOUT_REDIRECT_URL = "home"
SENDS_MAIL = bool(mail := environment.mail())
vars().update(mail)
DATA_UPLOAD_MAX_MEMORY_SIZE = 1_000_000

STORAGES = {
    "default": {
        "BACKEND": "django.core.files.storage.FileSystemStorage",
        "OPTIONS": {"location": DATA_DIR / "files"},
    },
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

# Served from where they are installed, so that there is no step that collects them.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["archive.api.requests.HashedTokenAuthentication"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "archive.api.requests.FormatNegotiation",
    "DEFAULT_PARSER_CLASSES": ["archive.api.requests.JSONBodyParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "archive.api.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "sources.api.base.exceptions.exception_handler",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS: dict[str, object] = {
    "TITLE": ARCHIVE_TITLE,
    "DESCRIPTION": "Reading needs no token. Records refer to each other by slug. Check each "
    "claim's `basis`, since some are guesses, and each record's `review`, since the shipped corpus "
    "is model-labelled.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enum_id_removal",
        "archive.api.openapi.postprocess_objects",
    ],
    "SORT_OPERATIONS": False,
    "SORT_OPERATION_PARAMETERS": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "token": {
                "type": "apiKey",
                "in": "header",
                "name": "Authorization",
                "description": "The word `Token`, a space, and a token from the desk.",
            }
        }
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"lines": {"()": "archive.logs.LogFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "lines"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # They give whole paths. `error_log_middleware` reports the same requests.
        "django.request": {"level": "CRITICAL"},
        "django.security": {"level": "CRITICAL"},
    },
}
