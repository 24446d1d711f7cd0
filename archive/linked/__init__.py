"""What the site tells search engines and other programs: schema.org, and the sitemap."""
